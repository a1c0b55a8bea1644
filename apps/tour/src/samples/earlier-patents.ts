/** Invented patents to search. Some are close to the sample patent, and some are not. */
export const earlierPatents = (
  [
    [
      'Kettle lid with a latch that is worked by steam',
      'A47J 27/21',
      '2014-05-20',
      'Steam from boiling water swells a bellows, which holds the latch of the lid shut until the water in the kettle has cooled.',
    ],
    [
      'Spill-proof electric kettle',
      'A47J 27/21',
      '2017-09-12',
      'A weighted flap closes the spout when the vessel tips over, and a seal on the hinged lid keeps the hot water in.',
    ],
    [
      'Pressure cooker with a locking bolt',
      'A47J 27/08',
      '2011-02-08',
      'A bolt in the handle is pushed into the rim of the lid while the vessel is under pressure, so that the lid cannot be turned.',
    ],
    [
      'Bimetal switch for a water heater',
      'H01H 37/52',
      '2009-11-03',
      'A duct leads steam to a bimetal strip, which snaps over and cuts the power to the heater when the water boils.',
    ],
    [
      'Oven door that locks while it is hot',
      'F24C 15/02',
      '2019-06-25',
      'A bimetal coil turns a hook into the door of an oven above a set temperature, and needs no power.',
    ],
    [
      'Folding bicycle frame',
      'B62K 15/00',
      '2019-03-05',
      'The frame of a bicycle folds about a hinge in its main tube.',
    ],
    [
      'Blade for a wind turbine',
      'F03D 1/06',
      '2020-10-13',
      'A serrated trailing edge makes the blade quieter.',
    ],
    [
      'Cathode for a lithium-ion battery',
      'H01M 4/525',
      '2021-04-27',
      'Nickel-rich particles are coated with alumina, which slows their ageing.',
    ],
  ] as const
).map(([title, ipc, date, abstract], index) => ({
  id: `SAMPLE-${index + 1}`,
  title,
  ipc,
  date,
  abstract,
}));
