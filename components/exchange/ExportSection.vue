<script setup lang="ts">
import { Copy, Download, Grid2x2 } from '@lucide/vue';
import { shallowRef, useTemplateRef, watch } from 'vue';
import type { Match } from '@/engine/game/match';
import { makeFen } from '@/engine/notation/fen';
import { makePdn } from '@/engine/notation/pdn/write';
import { copyText, downloadText } from '@/platform/files';
import CabinButton from '../kit/CabinButton.vue';
import DialogSection from '../kit/DialogSection.vue';
import ButtonRow from './ButtonRow.vue';
import { fileNameOf, recordOf } from './match-record';
import './field.css';

const { match } = defineProps<{ match: Match }>();

/** Counted, so that the same words are spoken again for a second press. */
const report = shallowRef({ count: 0, text: '' });
/** What the clipboard would not take, shown for copying by hand. */
const uncopied = shallowRef<string | null>(null);

const field = useTemplateRef('field');
watch(field, (element) => {
  element?.focus();
  element?.select();
});

const status = useTemplateRef('status');
watch(report, () => status.value?.scrollIntoView({ block: 'nearest' }), { flush: 'post' });

function say(text: string): void {
  report.value = { count: report.value.count + 1, text };
}

async function copy(text: string, done: string): Promise<void> {
  const copied = await copyText(text);
  uncopied.value = copied ? null : text;
  say(copied ? done : 'The browser would not copy it. Copy it from this box.');
}

function download(): void {
  downloadText(fileNameOf(match), makePdn(recordOf(match)));
  uncopied.value = null;
  say(`Downloading ${fileNameOf(match)}.`);
}
</script>

<template>
  <DialogSection title="Take yours out">
    <ButtonRow>
      <CabinButton
        tone="paper"
        :icon="Copy"
        @click="copy(makePdn(recordOf(match)), 'Game copied as PDN.')"
      >
        Copy game
      </CabinButton>
      <CabinButton tone="paper" :icon="Download" @click="download">Download</CabinButton>
      <CabinButton
        tone="paper"
        :icon="Grid2x2"
        @click="copy(makeFen(match.game.position), 'Position copied as FEN.')"
      >
        Copy position
      </CabinButton>
    </ButtonRow>
    <p ref="status" role="status">
      <b v-if="report.text" :key="report.count">{{ report.text }}</b>
      <span v-else>Games go as PDN, positions as FEN.</span>
    </p>
    <textarea
      v-if="uncopied"
      ref="field"
      class="exchange-field"
      aria-label="Text to copy"
      rows="4"
      readonly
      :value="uncopied"
    />
  </DialogSection>
</template>

<style scoped>
p {
  font-size: 0.88em;
  scroll-margin: 12px;
}

b {
  font-weight: 800;
}

span {
  color: var(--ink-soft);
}
</style>
