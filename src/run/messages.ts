import type { Translated } from '../engine/language.ts';
import { MOST_HOURS, MOST_SEED_CHARACTERS } from './limits.ts';

const en = {
  limitTitle: 'That is as long as a run can be',
  limitDetail: `A run ends after ${MOST_HOURS} hours, or when its recording is full. Your score counts.`,
  longSeed: `A seed can be at most ${MOST_SEED_CHARACTERS} characters long.`,
  refusals: {
    'not-a-run': 'This is not a Grid Arcade run. Use a run file or the whole of a share link.',
    'too-long': `This run is over the limit of 1 MB of text or ${MOST_HOURS} hours of play.`,
    truncated: 'This run is cut short: its end is missing. Copy the whole of it.',
    altered: 'This run is damaged: it was altered, or part of it was lost. Get a fresh copy.',
    newer: 'This run comes from a newer release of Grid Arcade. Open it there.',
    'unknown-game': 'This run is of a game that this arcade lacks. It may be from a newer release.',
    mismatch: 'This run was altered: its result does not follow from its inputs.',
  },
};

const fr: typeof en = {
  limitTitle: 'Une partie ne peut pas durer plus longtemps',
  limitDetail: `Une partie s’arrête après ${MOST_HOURS} heures, ou quand son enregistrement est plein. Votre score compte.`,
  longSeed: `Une graine compte au plus ${MOST_SEED_CHARACTERS} caractères.`,
  refusals: {
    'not-a-run':
      'Ce n’est pas une partie de Grid Arcade. Utilisez un fichier de partie ou un lien entier.',
    'too-long': `Cette partie dépasse la limite de 1 Mo de texte ou de ${MOST_HOURS} heures de jeu.`,
    truncated: 'Cette partie est tronquée : il en manque la fin. Copiez-la en entier.',
    altered: 'Cette partie est endommagée : elle a été modifiée, ou il en manque un morceau.',
    newer: 'Cette partie vient d’une version plus récente de Grid Arcade. Ouvrez-la avec celle-ci.',
    'unknown-game':
      'Le jeu de cette partie n’est pas ici. Elle vient peut-être d’une version plus récente.',
    mismatch: 'Cette partie a été modifiée : son résultat ne découle pas de ses actions.',
  },
};

export const RUN_MESSAGES: Translated<typeof en> = { en, fr };

export type RunFault = keyof typeof en.refusals;
