import { counter, TOWARD } from '../../engine/language.ts';
import type { en } from './en.ts';

const count = counter('fr');

export const fr: typeof en = {
  blurb: {
    title: 'L’Amulette de Yendor',
    goal: 'Atteignez l’amulette en un minimum de pas.',
    rules: [
      'Rien ne bouge avant vous, et rien ne peut vous blesser.',
      'Le minimum est le plus court chemin. Égalez-le pour marquer 1000 points.',
    ],
    byEar: 'Chaque pas vous dit où est l’amulette. Le nord est en haut.',
    stage: () => 'La crypte',
    onward: 'Rejouer',
    controls: { up: 'Nord', down: 'Sud', left: 'Ouest', right: 'Est' },
    sounds: { walked: 'Pas', bumped: 'Obstacle', found: 'Amulette trouvée' },
  },
  movesLabel: 'Pas',
  parLabel: 'Minimum',
  amulet: (where) => `amulette, ${where}`,
  blocked: (by, way) => `${by === 'wall' ? 'mur' : 'bord'} ${TOWARD.fr[way]}`,
  open: (ways) => `voie libre ${ways}`,
  position: (column, columns, row, rows) =>
    `colonne ${column} sur ${columns}, rangée ${row} sur ${rows}`,
  tally: (moves, par) => `${count(moves, 'pas', 'pas')}, pour un minimum de ${par}`,
  noThreats: 'rien ici ne peut vous blesser',
  way: (legs) => `plus court chemin : ${legs}`,
  won: 'Vous avez trouvé l’Amulette de Yendor !',
  perfect: 'pas un pas de trop',
  hint: 'Marchez jusqu’à l’amulette',
  noAmulet: 'Il n’y a pas d’amulette. Placez un " sur le plateau.',
  twoAmulets: 'Voici une seconde amulette. Ne gardez qu’un seul ".',
  walledIn: 'L’amulette est hors d’atteinte. Ouvrez un passage dans les murs.',
};
