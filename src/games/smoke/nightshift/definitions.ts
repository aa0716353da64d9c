import { net } from '../bonuses/net.ts';
import * as city from '../city/definitions.ts';
import { furnace } from '../flames/furnace.ts';
import { cache } from '../props/cache.ts';
import { resident } from '../props/resident.ts';
import { smoke } from '../props/smoke.ts';
import { sign } from './sign.ts';
import { tour } from './tour.ts';

export const flames = { ...city.flames, furnace };
export const hoses = city.hoses;
export const bonuses = { ...city.bonuses, net };
export const props = { ...city.props, smoke, cache, resident, sign };
export const courses = { tour };
