<script setup lang="ts">
import CabinDialog from '../../kit/CabinDialog.vue';
import DialogSection from '../../kit/DialogSection.vue';
import HelpTopics from './HelpTopics.vue';
import { EXACT_RULES, HOW_TO_PLAY, KEYS, TIPS } from './topics';
</script>

<template>
  <CabinDialog title="Help and rules" reading wide>
    <DialogSection title="How to play"><HelpTopics :topics="HOW_TO_PLAY" /></DialogSection>
    <DialogSection title="The exact rules"><HelpTopics :topics="EXACT_RULES" /></DialogSection>
    <DialogSection title="Controls">
      <p>
        Tap a cookie and then a lit square, or drag it there. Enter a long jump one landing at a
        time.
      </p>
      <dl>
        <template v-for="(effect, keys) in KEYS" :key="keys">
          <dt>
            <kbd>{{ keys }}</kbd>
          </dt>
          <dd>{{ effect }}</dd>
        </template>
      </dl>
    </DialogSection>
    <DialogSection title="Tips from Otis"><HelpTopics :topics="TIPS" /></DialogSection>
    <DialogSection title="What is stored">
      <p>
        Your current game, settings, records and solved puzzles stay in this browser. There is no
        account, no names are kept, and nothing is ever sent anywhere. “Clear game data” in Settings
        removes it all.
      </p>
    </DialogSection>
  </CabinDialog>
</template>

<style scoped>
dl {
  display: grid;
  align-items: center;
  margin: 0;
  gap: 6px 10px;
  grid-template-columns: fit-content(48%) 1fr;
}

dd {
  margin: 0;
}

kbd {
  display: inline-block;
  padding: 1px 6px;
  border: 1px solid var(--brass-deep);
  border-bottom-width: 2.5px;
  border-radius: 6px;
  background: var(--paper-shade);
  font: 800 0.88em/1.3 var(--font-text);
}
</style>
