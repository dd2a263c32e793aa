/** `cheering` is for his own good jump and `clapping` for yours; `gracious` for his win and `glad` for yours. */
export type OtisPose = 'idle' | 'thinking' | 'cheering' | 'clapping' | 'gracious' | 'glad';
