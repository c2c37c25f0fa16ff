import { expect } from '@playwright/test';

/** Edits the fragment shader in the open Shaders panel, and waits until the edit is drawn with. */
export async function paintGreen(page) {
  const area = page.locator('textarea[name=fragment]');
  await expect(area).toHaveValue(/vec4\(color,/);
  const green = (await area.inputValue()).replace('vec4(color,', 'vec4(0, 1, 0,');
  await area.fill(green);
  await expect(page.locator('.inspector [role=status]')).toContainText('uses your version');
  return { area, green };
}
