import { counter } from '../../../engine/language.ts';
import type { Words } from './en.ts';
import { gatherWords } from './gather.ts';

const count = counter('fr');
const content = gatherWords('fr');

export const fr: Words = {
  texts: {
    rules: [
      'L’eau coupe une flamme en deux, et éteint les plus petites.',
      'Toucher une flamme coûte une vie. Manquer de temps aussi.',
      'Le jet touche sur toute sa hauteur. Dès la manche 5, les tirs ne touchent que là où ils sont.',
      'Ramassez les bonus : pièce, points doublés, vie.',
    ],
    byEar:
      'À « Danger », suivez la consigne. À « Tirez », l’eau touchera. Tout ce qui n’est pas déconseillé est sans danger. Les distances sont en pas.',
    onward: 'Manche suivante',
    sounds: {
      ...content.sounds,
      missed: 'Raté',
      split: 'Flamme divisée',
      doused: 'Flamme éteinte',
      bounced: 'Rebond',
      broke: 'Planche brisée',
      bumped: 'Mur',
      dropped: 'Un bonus tombe',
      faded: 'Bonus disparu',
      hurry: 'Plus que 10 secondes',
      timeUp: 'Temps écoulé',
      burnt: 'Brûlure',
      restarted: 'Nouvel essai',
      cleared: 'Feu éteint',
    },
  },
  hud: {
    score: 'Score',
    player: 'J',
    round: 'Manche',
    lives: 'Vies',
    time: 'Temps',
    ready: 'En place !',
  },
  player: (number) => `joueur ${number}`,
  to: (who, what) => `${who} : ${what}`,

  or: ' ou ',
  left: 'à gauche',
  right: 'à droite',
  go: (ways) => `allez ${ways}`,
  shoot: 'tirez',
  danger: 'danger !',
  trapped: 'pas d’issue !',
  // A bare « pas à gauche » could be heard as “a step to the left”.
  dontGo: (ways) => `n’allez pas ${ways.replace(' ou ', ' ni ')}`,
  dontShoot: 'ne tirez pas',
  notReady: 'la lance n’est pas prête',
  quiet: 'rien',

  flame: 'flamme',
  names: content.names,
  flames: (n) => count(n, 'flamme'),
  toGo: (n) => `il en reste ${n}`,
  here: 'ici',
  overhead: 'au-dessus',
  up: (cells) => `hauteur ${cells}`,
  coming: 'approche',
  leaving: 's’éloigne',
  rising: 'monte',
  falling: 'descend',
  noBonus: 'aucun bonus',
  platforms: { '#': 'poutrelle', '=': 'planche' },
  roofs: { '#': 'sous une poutrelle', '=': 'sous une planche', '.': 'à ciel ouvert' },
  span: (from, to) => `entre ${from} et ${to}`,
  room: (left, right) => `voie libre : ${left}, ${right}`,
  lives: (n) => count(n, 'vie'),
  seconds: (n) => count(n, 'seconde'),
  points: (n) => count(n, 'point'),

  cleared: (round) => `Manche ${round} gagnée`,
  won: 'La rue est sauvée !',
  lost: 'Partie terminée',
  spare: (time) => `${time} d’avance`,
  burning: (flames) => `il restait ${flames}`,
  hints: {
    fire: 'Tirez à la verticale',
    move: 'Évitez les flammes',
  },
  hoseHints: content.hints,

  badWater: (hoses) => `Écrivez ${hoses.map((hose) => `« water: ${hose} »`).join(' ou ')}.`,
  noFlame: (advice) => `Il n’y a pas de flamme. ${advice}`,
  putDigit: (first, last) => `Placez un chiffre de ${first} à ${last} sur le plateau.`,
  putOneOf: (glyphs) => `Placez un de ces signes sur le plateau : ${glyphs}`,
  flaws: {
    'bad-time': 'Donnez le temps en secondes entières, de 5 à 999 : « time: 60 ».',
    'off-floor': 'Le pompier doit être au sol. Placez @ sur la rangée du bas, sous une case vide.',
    'too-many-flames': 'Une fois coupées, les flammes seraient plus de 256. Retirez-en.',
    'no-room': 'Cette flamme déborde sur une plateforme ou un bord. Déplacez-la ou réduisez-la.',
    'too-near': 'Cette flamme atteint le pompier en moins d’une seconde. Éloignez-la.',
    unreachable:
      'L’eau ne peut pas atteindre cette flamme. Ouvrez un passage dans les plateformes.',
  },
  stage: (round) => `Manche ${round}`,
  levels: {
    shelter: 'L’abribus',
    attic: 'Le feu au grenier',
    fireEscape: 'L’escalier de secours',
    sparks: 'Pluie d’étincelles',
    warehouse: 'L’entrepôt',
  },
  legend: {
    air: 'air',
    plank: 'planche cassable',
    firefighter: 'pompier',
    water: (hoses) => hoses.join(' ou '),
    time: 'secondes, de 5 à 999',
  },
};
