// Files that are dropped on the Lab.

/**
 * @param {HTMLElement} area
 * @param {HTMLElement} stage lights up while files are held over the area
 * @param {AbortSignal} signal
 * @param {(transfer: DataTransfer, path: EventTarget[]) => void} onDrop
 */
export function acceptDrops(area, stage, signal, onDrop) {
  for (const type of /** @type {const} */ (['dragover', 'dragleave', 'drop'])) {
    area.addEventListener(
      type,
      (event) => {
        if (event.dataTransfer?.types.includes('Files')) {
          event.preventDefault();
          stage.classList.toggle('dropping', type === 'dragover');
          if (type === 'drop') {
            onDrop(event.dataTransfer, event.composedPath());
          }
        }
      },
      { signal },
    );
  }
}
