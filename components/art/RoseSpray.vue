<template>
  <span aria-hidden="true" />
</template>
