<!--
  A heading over two buttons, in the place of the tea things; with too little height, the buttons
  alone. The `--card-*` properties repaint it.
-->
<template>
  <div class="choice-box">
    <div class="choice-card">
      <div class="heading"><slot name="heading" /></div>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.choice-box {
  height: 100%;
  container-type: size;
}

.choice-card {
  --focus: var(--card-focus, var(--focus-on-paper));

  display: grid;
  height: 100%;
  align-content: space-evenly;
  padding: 0 6px 2px;
  border: 2px solid var(--card-edge, var(--brass-deep));
  border-radius: 13px;
  background: var(--card-paper, var(--paper));
  box-shadow: var(--card-shadow, 0 3px 10px #0007);
  font-size: clamp(11px, min(5.2cqw, 15cqh), 22px);
  gap: 0 6px;
  grid-template-columns: auto auto;
}

.heading {
  grid-column: 1 / -1;
  line-height: 1.12;
  text-align: center;
}

.choice-card :slotted(button.cabin-button) {
  min-height: clamp(30px, 56cqh, max(36px, 2.9em));
  padding: 0.1em 0.4em;
  font-size: 1.05em;
  line-height: 1;
}

@container (height < 52px) {
  .choice-card {
    --focus: inherit;

    padding: 0;
    border: 0;
    background: none;
    box-shadow: none;
  }

  .heading {
    display: none;
  }

  .choice-card :slotted(button.cabin-button) {
    min-height: 40px;
  }
}
</style>
