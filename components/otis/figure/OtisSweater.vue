<script setup lang="ts">
const BODY =
  'M103 146C88 160 83 186 80 210 78 226 79 238 84 246Q140 266 196 246C201 238 202 226 200 210 197 186 192 160 177 146Z';
/** Where each cable starts, and how far it leans to follow his belly. */
const CABLES = [
  'translate(116 166) rotate(6)',
  'translate(140 170) scale(1.15 1.02)',
  'translate(164 166) rotate(-6)',
];
const TWISTS = 7;
</script>

<template>
  <g stroke="#7d6238">
    <path :d="BODY" fill="url(#otis-wool)" />
    <g v-for="cable in CABLES" :key="cable" :transform="cable" stroke="#b3965f" stroke-width="1.1">
      <path d="M0 0v78" stroke="#dcc697" stroke-width="15" />
      <path
        v-for="twist in TWISTS"
        :key="twist"
        d="M5-13C10-4-2-1-2 6L-6 5C-10-4 1-6 1-12Z"
        :transform="`translate(0 ${twist * 11})`"
        fill="#fffaea"
      />
    </g>
    <path
      d="M100 180q-7 30-6 58M180 180q7 30 6 58M127 176l-4 68M153 176l4 68"
      fill="none"
      stroke="#c9b07e"
      stroke-dasharray="1 4"
      stroke-width="2"
    />
    <path d="M82 238Q140 258 198 238L196 251Q140 272 84 251Z" fill="#e9d8b0" />
    <path
      d="M86 245Q140 265 195 245"
      fill="none"
      stroke="#b99d69"
      stroke-width="9"
      stroke-dasharray="1.3 4.5"
      stroke-linecap="butt"
    />
    <g class="throat" stroke="#3a2110">
      <path d="M94 116 101 150Q140 172 179 150L186 116Z" fill="#744524" />
      <path d="M104 120 112 155Q140 168 168 155L176 120Z" fill="#e6c99c" stroke="none" />
      <path d="M130 151l2 5m8-4v6m10-7-2 5" stroke="#b98f5e" stroke-width="1.2" />
    </g>
    <path
      d="M98 143Q140 174 182 143C188 146 188 153 184 158Q140 188 96 158C92 153 92 146 98 143Z"
      fill="url(#otis-wool)"
    />
    <path
      d="M97 151Q140 181 184 150"
      fill="none"
      stroke="#c4aa78"
      stroke-width="10"
      stroke-dasharray="1.3 4.5"
      stroke-linecap="butt"
    />
  </g>
</template>
