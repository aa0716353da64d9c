import type { ReactNode } from 'react';
import { currentPlan } from '../../app/context.ts';
import { CUES } from '../../audio/cues.ts';
import { CHANNELS, type Channel } from '../../audio/speaker.ts';
import type { Sound } from '../../engine/feedback.ts';
import { SLOWEST } from '../../storage/settings.ts';
import { useLanguage, useSelector, useService } from '../hooks.ts';
import { Button, PanelButtons, Row } from '../parts/Button.tsx';
import { Pick, Slider, StepSwitch, Switch } from '../parts/fields.tsx';
import { useKeyName } from '../parts/keys.tsx';
import { PanelDialog } from '../parts/Screen.tsx';

export function SettingsPanel(): ReactNode {
  const { say } = useLanguage();
  return (
    <PanelDialog title={say.panels.settings}>
      <div>
        <StepSwitch />
        <Switch name="captions" label={say.captions} about={say.captionsAre} />
        <Switch name="dangerCue" label={say.dangerCue} about={say.dangerCueIs} />
      </div>
      <div>
        <Pick name="theme" label={say.theme} values={say.themes} />
        <Pick name="lang" label={say.language} values={{ en: 'English', fr: 'Français' }} />
        {CHANNELS.map((channel) => (
          <Slider key={channel} name={channel} label={say.volumes[channel]} />
        ))}
      </div>
      <Row>
        <PanelButtons panels={['assists', 'keys', 'sounds', 'data']} />
      </Row>
    </PanelDialog>
  );
}

export function Assists(): ReactNode {
  const { say } = useLanguage();
  const game = useSelector(currentPlan)?.game;
  const keyName = useKeyName();
  return (
    <PanelDialog title={say.panels.assists} lead={say.assistsAre}>
      {!game?.rules.turnBased && <Slider name="speed" label={say.speed} least={SLOWEST} />}
      {(['noDamage', 'noTimeLimit', 'autoFire'] as const).map(
        (name) =>
          (game?.assists.includes(name) ?? true) && (
            <Switch key={name} name={name} label={say.assists[name]} />
          ),
      )}
      <Switch name="rewind" label={say.assists.rewind} about={say.rewindIs(keyName('rewind'))} />
    </PanelDialog>
  );
}

export function Sounds(): ReactNode {
  const { lang, say, wordsOf } = useLanguage();
  const speaker = useService('speaker');
  const current = useSelector(currentPlan)?.game;
  const games = useSelector((context) => context.games);
  const button = (name: string, sound: Sound, channel: Channel, side = 0): ReactNode => (
    <Button key={name} className="text-sm" onClick={() => speaker.play(sound, channel, side)}>
      {name}
    </Button>
  );
  return (
    <PanelDialog title={say.panels.sounds}>
      <Switch name="muted" label={say.mute} />
      <Row>{button(say.cueNames.peril, CUES.peril, 'cues')}</Row>
      {(current ? [current] : games).map((game) => (
        <section key={game.id}>
          <h3 className="mb-1 font-bold">{game.texts[lang].title}</h3>
          <Row>
            {Object.entries(game.feedback).map(([type, { sound, cue }]) =>
              button(wordsOf(game).texts.sounds[type] ?? type, sound, cue ? 'cues' : 'effects'),
            )}
          </Row>
        </section>
      ))}
    </PanelDialog>
  );
}
