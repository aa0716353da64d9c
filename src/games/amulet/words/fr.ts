import { COMPASS } from '../../../engine/compass.ts';
import { counter } from '../../../engine/language.ts';
import type { Words } from './en.ts';

const count = counter('fr');
const compass = COMPASS.fr;

export const fr: Words = {
  texts: {
    rules: [
      'Rien ne bouge avant vous, et rien ne peut vous blesser.',
      'Le minimum est le plus court chemin. Égalez-le pour marquer 1000 points.',
    ],
    byEar: 'Chaque pas vous dit où est l’amulette. Le nord est en haut.',
    onward: 'Rejouer',
    sounds: { walked: 'Pas', bumped: 'Obstacle', found: 'Amulette trouvée' },
  },
  movesLabel: 'Pas',
  parLabel: 'Minimum',
  amulet: (where) => `amulette, ${where}`,
  blocked: (by, way) => `${by === 'wall' ? 'mur' : 'bord'} ${compass.toward[way]}`,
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
  compass,
  levels: {
    antechamber: 'L’antichambre',
    pillars: 'La salle aux piliers',
    coil: 'Le colimaçon',
    soNear: 'Si près du but',
    catacombs: 'Les catacombes',
  },
  legend: { floor: 'sol', wall: 'mur', player: 'joueur', amulet: 'amulette' },
};
