import './operator-says.css';

/** Nothing that a pilot writes is ever shown in this frame. */
export function OperatorSays({ text }: { text: string }) {
  return (
    <p class="operator-says">
      <b>From the operator:</b> <bdi>{text}</bdi>
    </p>
  );
}
