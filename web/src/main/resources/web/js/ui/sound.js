// Sounds are synthesized, so none has to be downloaded.

import { t } from '../i18n/i18n.js';
import { readStored, writeStored } from '../storage.js';
import { button } from './controls.js';
import { setChildren, h } from './dom.js';
import { icon } from './icons.js';

/** [frequencies in Hz, seconds per note, waveform] */
const SOUNDS = /** @type {const} */ ({
  step: [[520], 0.07, 'triangle'],
  wall: [[220, 150], 0.06, 'square'],
  found: [[523, 659, 784], 0.13, 'sine'],
  low: [[988, 988, 988], 0.09, 'sine'],
  end: [[659, 523, 392], 0.2, 'triangle'],
});
const VOLUME = 0.18;

/** @type {AudioContext | null} */
let audio = null;

/** Browsers allow audio only after a user gesture. */
export function enableSound() {
  const unlock = () => {
    if (readStored('muted') || !window.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== 'running') audio.resume().catch(() => {});
  };
  addEventListener('click', unlock);
  addEventListener('keyup', unlock);
}

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  if (readStored('muted') || audio?.state !== 'running') return;
  const [notes, seconds, type] = SOUNDS[name];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * seconds;
    const tone = new OscillatorNode(audio, { frequency, type });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(VOLUME, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

export function muteButton() {
  const iconSlot = h('span', { class: 'row' });
  const toggle = button(iconSlot, () => show(!readStored('muted')), {
    class: 'plain',
    'aria-label': t('nav.mute'),
    title: t('nav.mute'),
  });
  /** @param {boolean} muted */
  function show(muted) {
    writeStored('muted', muted);
    toggle.setAttribute('aria-pressed', String(muted));
    setChildren(iconSlot, icon(muted ? 'muted' : 'sound'));
  }
  show(!!readStored('muted'));
  return toggle;
}
