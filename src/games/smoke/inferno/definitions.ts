import { downpour } from './downpour.ts';

export { bonuses, flames, hoses, props } from '../city/definitions.ts';
export const courses = { downpour };
