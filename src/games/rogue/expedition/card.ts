import type { Card } from '../../../engine/card.ts';
import { card as classic } from '../classic/card.ts';

export const card: Card = {
  id: 'expedition',
  family: 'rogue',
  version: 1,
  accent: '#a9e08c',
  keys: classic.keys,
  minutes: 10,
  texts: {
    en: {
      ...classic.texts.en,
      title: 'Expedition',
      goal: 'Dodge, choose your relics and beat three bosses. No two runs are alike.',
    },
    fr: {
      ...classic.texts.fr,
      title: 'Expédition',
      goal: 'Esquivez, choisissez vos reliques et battez trois boss. Chaque partie est différente.',
    },
  },
};
