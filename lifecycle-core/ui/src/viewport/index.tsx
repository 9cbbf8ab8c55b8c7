export function Viewport() {
  return <div class="viewport" />;
}
