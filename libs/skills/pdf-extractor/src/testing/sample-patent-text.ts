/** An invented patent. No office issued it. In a claim, a line break starts an indented element. */
export const samplePatentText = {
  publicationNumber: 'US99000001B2',
  printedNumber: 'US 99,000,001 B2',
  title: 'ELECTRIC KETTLE WITH A LID THAT LOCKS WHILE THE WATER IS HOT',
  ipc: ['A47J 27/21', 'A47J 36/10'],
  abstract:
    'An electric kettle has a vessel, a heater and a hinged lid. A bimetal strip in the rim of the vessel bends when the water is hot, and pushes a bolt into the lid, so that the lid stays shut if the kettle is knocked over. The lock needs no power, and lets go by itself as the water cools.',
  description: [
    'BACKGROUND',
    'Electric kettles boil water quickly, and for that reason they are often left alone while they work. A kettle that is pulled from a table by its cord spills most of its water through the lid, which is held only by a light catch. Scalds of this kind are among the commonest burns in the home.',
    'Lids that are locked by hand are known, but people forget to lock them. Lids that are locked by a solenoid are also known, but they let go as soon as the kettle is lifted from its base, which is when the water is hottest.',
    'SUMMARY',
    'The kettle that is described here is locked by the heat of the water itself. It has three advantages:',
    '1. The lock works without power.',
    '2. The user has nothing to remember.',
    '3. The lock has only two moving parts.',
    'DETAILED DESCRIPTION',
    'The kettle has a vessel of stainless steel, a heater under the floor of the vessel, and a lid that is hinged to the handle. A bimetal strip lies in a pocket in the rim of the vessel. A duct leads steam from above the water to the pocket, so that the strip follows the temperature of the water within a few seconds.',
    'At about sixty degrees Celsius the strip snaps over and pushes a bolt into a recess in the lid. The bolt has a sloping face, so a lid that is still open can be shut, but cannot then be opened again. When the water has cooled, the strip snaps back and a spring withdraws the bolt.',
    'The end of the bolt is coloured red, and shows through a window in the lid while the lid is locked. A weighted flap in the spout closes when the kettle lies on its side. A release button under the handle lets an adult refill a hot kettle; it must be held down while the lid is lifted, which takes two hands.',
  ],
  claims: [
    'An electric kettle comprising:\na vessel for water, the vessel having a rim;\na heater arranged to heat the water;\na lid that is hinged to the vessel; and\na bimetal strip in the rim, arranged to push a bolt into the lid while the water is above a locking temperature.',
    'The kettle of claim 1, wherein the locking temperature is between 50 and 70 degrees Celsius.',
    'The kettle of claim 1, further comprising a duct that leads steam from the vessel to the bimetal strip.',
    'The kettle of any one of claims 1 to 3, wherein the bolt has a coloured end that shows through a window in the lid while the lid is locked.',
    'The kettle of claim 4, further comprising a spout with a weighted flap that closes when the kettle lies on its side.',
    'A method of securing the lid of a kettle, comprising:\nheating water in a vessel of the kettle;\nleading steam from the water to a bimetal strip; and\nmoving a bolt into the lid by the bending of the strip.',
    'The method of claim 6, further comprising withdrawing the bolt by a spring when the water has cooled.',
  ],
} as const;
