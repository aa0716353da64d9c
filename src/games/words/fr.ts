// The French that families share, and that of the cards, which is needed before a game is downloaded.

import type { CardTexts } from '../../engine/card.ts';
import type { Compass } from '../../engine/compass.ts';

export const compass: Compass = {
  // A bare “est” would be read out as the verb, so each direction has its article.
  toward: { up: 'au nord', down: 'au sud', left: 'à l’ouest', right: 'à l’est' },
  here: 'ici',
};

const WALKING = { up: 'Nord', down: 'Sud', left: 'Ouest', right: 'Est' };
const CAVE_CONTROLS = { ...WALKING, use: 'Agir', fire: 'Tirer' };
const HOSE_CONTROLS = { left: 'Gauche', right: 'Droite', fire: 'Tirer' };

const CAVE_LEVEL_GOAL = 'Battez le boss. S’il n’y en a pas, videz chaque salle.';
const HOSE_GOAL = 'Éteignez les flammes bondissantes dans le temps imparti.';

const floor = (number: number): string => `Étage ${number}`;

/** The texts of each card, by its game's id. */
export const cards: Readonly<Partial<Record<string, CardTexts>>> = {
  amulet: {
    title: 'L’Amulette de Yendor',
    goal: 'Atteignez l’amulette en un minimum de pas.',
    stage: () => 'La crypte',
    controls: WALKING,
  },
  descent: {
    title: 'La Descente',
    goal: 'Déjouez les monstres, étage par étage, en un minimum de pas.',
    levelGoal: 'Atteignez l’escalier en un minimum de pas.',
    stage: floor,
    controls: { ...WALKING, fire: 'Annuler', use: 'Refaire l’étage' },
    themes: [
      'Le Jardin',
      'La Réserve',
      'La Glacière',
      'Les Herses',
      'Les Ruines',
      'L’Épreuve',
      'Les Échos',
    ],
  },
  rogue: {
    title: 'ICRogue',
    goal: 'Trouvez le bâton, gravissez la grotte et battez le Maître des explosions.',
    levelGoal: CAVE_LEVEL_GOAL,
    stage: floor,
    controls: CAVE_CONTROLS,
  },
  expedition: {
    title: 'Expédition',
    goal: 'Esquivez, choisissez vos reliques et battez trois boss. Chaque partie est différente.',
    levelGoal: CAVE_LEVEL_GOAL,
    stage: floor,
    controls: CAVE_CONTROLS,
  },
  smoke: {
    title: 'Smoke Trouble',
    goal: HOSE_GOAL,
    stage: (round) => `Manche ${round}`,
    controls: HOSE_CONTROLS,
  },
  nightshift: {
    title: 'Night Shift',
    goal: 'Traversez la ville en feu à votre guise, et éteignez la Fournaise.',
    levelGoal: HOSE_GOAL,
    stage: (stage) => `Étape ${stage}`,
    controls: HOSE_CONTROLS,
  },
  inferno: {
    title: 'Inferno',
    goal: 'Le feu tombe de plus en plus vite. Tenez le plus longtemps possible.',
    stage: (stage) => `Palier ${stage}`,
    controls: HOSE_CONTROLS,
  },
};
