export function SettingsButton() {
  return (
    <button type="button" class="button small">
      Settings
    </button>
  );
}
