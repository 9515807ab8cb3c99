/**
 * Keeps the keyboard's focus through redrawing: when the focused element is taken away, the next one with its id gets
 * the focus, and the caret.
 *
 * @param {HTMLElement} root
 */
export function keepFocus(root) {
  /** @type {Element | null} */
  let focused = null;

  document.addEventListener("focusin", () => {
    focused = document.activeElement;
  });
  // Some browsers report a removal as a loss of focus, just before it happens.
  document.addEventListener("focusout", () =>
    queueMicrotask(() => {
      if (focused?.isConnected && focused !== document.activeElement) focused = null;
    }),
  );
  new MutationObserver(() => {
    const lost = focused;
    if (!lost?.id || document.activeElement !== document.body) return;
    const heir = document.getElementById(lost.id);
    heir?.focus({ preventScroll: true });
    if (heir instanceof HTMLInputElement && lost instanceof HTMLInputElement && heir.selectionStart !== null) {
      heir.setSelectionRange(lost.selectionStart, lost.selectionEnd);
    }
  }).observe(root, { childList: true, subtree: true });
}
