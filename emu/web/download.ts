export function download(name: string, content: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([typeof content === 'string' ? content : content.slice()]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
