import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { THEME_CHOICES, themeChoice } from "../../appearance.ts";
import { capitalised } from "../../format.ts";
import { showsPad } from "../game/TouchPad.tsx";
import { linkTo, pageAt, publicAddress, reachOf } from "../../sharing/public-address.ts";
import { EVENT_SOUNDS, tonesOfBeat } from "../../sound/score.ts";
import { sound, type Tone } from "../../sound/synth.ts";
import { effectsVolume, isMuted, musicVolume } from "../../sound/volume.ts";
import { Page } from "../../ui/Page.tsx";
import { Segmented } from "../../ui/Segmented.tsx";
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
            Mute everything <kbd>M</kbd>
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
      <input
        type="range"
        step={5}
        value={volume.value}
        onInput={(event) => {
          volume.value = event.currentTarget.valueAsNumber;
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
  const isWrong = publicAddress.value.trim() !== "" && !pageAt(publicAddress.value);
  const reach = reachOf(linkTo(""));
  return (
    <section class="card">
      <h2>Shared links</h2>
      <label class="stacked">
        Public address
        <input
          type="text"
          inputMode="url"
          placeholder="https://example.org/snakeyard/"
          maxLength={500}
          spellcheck={false}
          aria-invalid={isWrong}
          value={publicAddress.value}
          onInput={(event) => (publicAddress.value = event.currentTarget.value)}
        />
      </label>
      <p class={isWrong ? "error" : "faint"}>
        {isWrong
          ? "An address starts with https:// or http://."
          : `Links lead to ${linkTo("")}${reach ? `, which works only ${reach}` : ""}. Any copy of Snakeyard on the web can open them.`}
      </p>
    </section>
  );
}
