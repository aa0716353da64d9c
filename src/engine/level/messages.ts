import type { Translated } from '../language.ts';

const en = {
  at: (line: number, column: number) => `Line ${line}, column ${column}: `,
  notText: 'A level must be text.',
  tooLong: (most: number) => `This level is over ${most} characters long. Shorten it.`,
  cutShort: 'This link is cut short: its end is missing. Copy the whole of it.',
  empty: 'There is no board here. Draw rows of glyphs, with @ for the player.',
  unknownGame: (name: string, games: string) => `“${name}” is not a game. Use one of: ${games}.`,
  wrongGame: (own: string, asked: string) =>
    `This level is for ${own}, but the game chosen is ${asked}. Change one of the two.`,
  unknownHeader: (name: string, names: string) =>
    `“${name}” is not a header of this game. Use one of: ${names}. A title goes after “title:”.`,
  repeatedHeader: (name: string) => `“${name}” is given twice. Keep one.`,
  noColon: (name: string) => `Put a colon after the header’s name, as in “${name}: …”.`,
  lateHeader: 'Headers go above the board. Move this line up.',
  longTitle: (most: number) => `The title is over ${most} characters long. Shorten it.`,
  unknownGlyph: (glyph: string, game: string, glyphs: string) =>
    `“${glyph}” is not a glyph of ${game}. Use one of ${glyphs} or name another game with “game:”.`,
  tooBig: (columns: number, rows: number) =>
    `The board can be at most ${columns} columns by ${rows} rows. Make it smaller.`,
  ragged: (length: number, usual: number) =>
    `This row’s length is ${length}, but the others’ is ${usual}. Make them all the same.`,
  noPlayer: 'There is no player. Put one @ on the board.',
  twoPlayers: 'This is a second player. Keep only one @.',
};

const fr: typeof en = {
  at: (line, column) => `Ligne ${line}, colonne ${column} : `,
  notText: 'Un niveau doit être du texte.',
  tooLong: (most) => `Ce niveau dépasse ${most} caractères. Raccourcissez-le.`,
  cutShort: 'Ce lien est tronqué : il en manque la fin. Copiez-le en entier.',
  empty: 'Il n’y a pas de plateau. Dessinez des rangées de symboles, avec @ pour le joueur.',
  unknownGame: (name, games) => `« ${name} » n’est pas un jeu. Choisissez parmi : ${games}.`,
  wrongGame: (own, asked) =>
    `Ce niveau est fait pour ${own}, mais le jeu choisi est ${asked}. Changez l’un des deux.`,
  unknownHeader: (name, names) =>
    `« ${name} » n’est pas un en-tête de ce jeu. Choisissez parmi : ${names}. Un titre s’écrit après « title: ».`,
  repeatedHeader: (name) => `« ${name} » figure deux fois. N’en gardez qu’un.`,
  noColon: (name) => `Mettez deux-points après le nom de l’en-tête : « ${name}: … ».`,
  lateHeader: 'Les en-têtes se placent au-dessus du plateau. Remontez cette ligne.',
  longTitle: (most) => `Le titre dépasse ${most} caractères. Raccourcissez-le.`,
  unknownGlyph: (glyph, game, glyphs) =>
    `« ${glyph} » n’est pas un symbole du jeu ${game}. Choisissez parmi ${glyphs} ou indiquez un autre jeu avec « game: ».`,
  tooBig: (columns, rows) =>
    `Le plateau compte au plus ${columns} colonnes et ${rows} rangées. Réduisez-le.`,
  ragged: (length, usual) =>
    `Cette rangée a une longueur de ${length}, et les autres de ${usual}. Donnez-leur la même.`,
  noPlayer: 'Il n’y a pas de joueur. Placez un @ sur le plateau.',
  twoPlayers: 'Voici un second joueur. Ne gardez qu’un seul @.',
};

export const LEVEL_MESSAGES: Translated<typeof en> = { en, fr };
