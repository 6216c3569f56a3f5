import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { capitalised } from "../../../util/text.ts";
import { keyLabel, MUTE_KEY } from "../../lib/input/keys.ts";
import { showsPad } from "../../lib/input/touch-pad-setting.ts";
import { linkTo, reachOf } from "../../lib/sharing/public-address.ts";
import { PublicAddressField } from "../../lib/sharing/PublicAddressField.tsx";
import { sound, type Tone } from "../../lib/sound/synth.ts";
import { EVENT_SOUNDS, tonesOfBeat } from "../../lib/sound/tones.ts";
import { isMuted } from "../../lib/sound/mute.ts";
import { effectsVolume, musicVolume } from "../../lib/sound/volume.ts";
import { THEME_CHOICES, themeChoice } from "../../lib/ui/appearance.ts";
import { Page } from "../../lib/ui/Page.tsx";
import { Segmented } from "../../lib/ui/Segmented.tsx";
import { Slider } from "../../lib/ui/Slider.tsx";
import { DataSection } from "../backup/index.ts";
import { KeysSection } from "./KeysSection.tsx";
import "./settings.css";

export function SettingsPage(): JSX.Element {
  return (
    <Page title="Settings" class="settings">
      <h1>Settings</h1>
      <div>
        <section class="card">
          <h2>Look and sound</h2>
          <Segmented
            label="Theme"
            choices={THEME_CHOICES.map(capitalised)}
            chosen={THEME_CHOICES.indexOf(themeChoice.value)}
            onChoose={(index) => (themeChoice.value = THEME_CHOICES[index] ?? "system")}
          />
          <Volume label="Effects" volume={effectsVolume} sample={EVENT_SOUNDS.ate} />
          <Volume label="Music" volume={musicVolume} sample={tonesOfBeat(0)} />
          <Switch value={isMuted}>
            Mute everything <kbd>{keyLabel(MUTE_KEY)}</kbd>
          </Switch>
          <Switch value={showsPad}>Show a direction pad on the screen</Switch>
        </section>
        <SharingSection />
      </div>
      <div>
        <KeysSection />
        <DataSection />
      </div>
    </Page>
  );
}

interface VolumeProps {
  label: string;
  volume: Signal<number>;
  sample: readonly Tone[];
}

function Volume({ label, volume, sample }: VolumeProps): JSX.Element {
  return (
    <label class="setting">
      {label}
      <Slider
        max={100}
        step={5}
        value={volume.value}
        onSlide={(value) => {
          volume.value = value;
          sound(sample, volume);
        }}
      />
    </label>
  );
}

function Switch({
  value,
  children,
}: {
  value: Signal<boolean>;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={value.value}
        onChange={(event) => (value.value = event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

function SharingSection(): JSX.Element {
  const reach = reachOf(linkTo(""));
  return (
    <section class="card">
      <h2>Shared links</h2>
      <PublicAddressField />
      <p class={reach ? "share-reach" : "faint"}>
        Links lead to {linkTo("")}
        {reach && `, which works only ${reach}`}.
      </p>
    </section>
  );
}
