/** Long enough for a "Save as" prompt to have taken its copy. */
const DOWNLOAD_LIFE_MS = 60_000;

/** Returns whether the browser allowed it. It needs a recent press, but no permission. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Saves text as a UTF-8 file, through a link, which needs no `downloads` permission. */
export function downloadText(name: string, text: string): void {
  const link = document.createElement('a');
  // As `text/plain`, some browsers would add `.txt` to the name.
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
}

/** Null for a folder, or a file that has gone since it was chosen. */
export async function readBytes(file: Blob): Promise<Uint8Array | null> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    return null;
  }
}
