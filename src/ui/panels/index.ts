import type { ComponentType } from 'react';
import type { Panel } from '../../app/panels.ts';
import { Levels, Travel } from './choices.tsx';
import { Data, Saves } from './data.tsx';
import { Help, Reader } from './help.tsx';
import { Log, Transcript } from './history.tsx';
import { Open } from './Open.tsx';
import { Rebinding } from './Rebinding.tsx';
import { Scores } from './Scores.tsx';
import { Assists, SettingsPanel, Sounds } from './settings.tsx';
import { Share } from './Share.tsx';

export const PANELS: Record<Panel, ComponentType> = {
  assists: Assists,
  data: Data,
  help: Help,
  keys: Rebinding,
  levels: Levels,
  log: Log,
  open: Open,
  reader: Reader,
  saves: Saves,
  scores: Scores,
  settings: SettingsPanel,
  share: Share,
  sounds: Sounds,
  transcript: Transcript,
  travel: Travel,
};
