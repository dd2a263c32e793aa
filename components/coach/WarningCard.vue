<script setup lang="ts">
import { onMounted } from 'vue';
import { t } from '@/platform/catalogue';
import CabinButton from '../kit/CabinButton.vue';
import ChoiceCard from '../kit/ChoiceCard.vue';
import { focusMainControl } from '../shell/focus';

defineEmits<{ takeBack: []; playOn: [] }>();

onMounted(focusMainControl);
</script>

<template>
  <ChoiceCard class="warning-card" role="group" :aria-label="t('warning-question')">
    <template #heading>
      <p aria-hidden="true">{{ t('warning-question') }}</p>
    </template>
    <CabinButton tone="oxblood" data-first-focus @click="$emit('takeBack')">
      {{ t('warning-take-back') }}
    </CabinButton>
    <CabinButton @click="$emit('playOn')">{{ t('play-on') }}</CabinButton>
  </ChoiceCard>
</template>

<style scoped>
.warning-card {
  --card-edge: var(--oxblood);
}

p {
  font-family: var(--font-display);
  font-size: 1.15em;
  font-weight: 600;
}
</style>
