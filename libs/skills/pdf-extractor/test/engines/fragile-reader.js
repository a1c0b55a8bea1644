import { pdfiumReader } from '../../dist/engines/pdfium/pdfium-reader.js';

const pdfium = await pdfiumReader();

/** PDFium, except that a page that says "crash" ends its thread, and one that says "hang" never returns. */
export default {
  open(file, password) {
    const document = pdfium.open(file, password);
    const readPage = (pageNumber) => {
      const page = document.readPage(pageNumber);
      if (page.words[0]?.text === 'crash') process.exit(1);
      while (page.words[0]?.text === 'hang');
      return page;
    };
    return { ...document, readPage };
  },
};
