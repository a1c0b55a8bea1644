import { PdfInput } from '../schemas/pdf-input.js';

export const ExtractClaimsInput = PdfInput;
export type ExtractClaimsInput = PdfInput;
