import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { THEME_CHOICES, themeChoice } from "../../appearance.ts";
import { capitalised } from "../../format.ts";
import { keyLabel } from "../../input/keys.ts";
import { linkTo, reachOf } from "../../sharing/public-address.ts";
import { PublicAddressField } from "../../sharing/PublicAddressField.tsx";
import { EVENT_SOUNDS, tonesOfBeat } from "../../sound/score.ts";
import { sound, type Tone } from "../../sound/synth.ts";
import { effectsVolume, isMuted, musicVolume, MUTE_KEY } from "../../sound/volume.ts";
import { Page } from "../../ui/Page.tsx";
import { Segmented } from "../../ui/Segmented.tsx";
import { Slider } from "../../ui/Slider.tsx";
import { showsPad } from "../game/TouchPad.tsx";
import { DataSection } from "./DataSection.tsx";
import { KeysSection } from "./KeysSection.tsx";
import "./settings.css";

export function Settings(): JSX.Element {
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
