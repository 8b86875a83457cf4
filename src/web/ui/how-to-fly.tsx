import './how-to-fly.css';

function Cluster({ keys }: { keys: string }) {
  return (
    <span class="cluster">
      {[...keys].map((key) => (
        <kbd key={key}>{key}</kbd>
      ))}
    </span>
  );
}

export function HowToFly() {
  return (
    <section class="how-to-fly" aria-label="How to fly">
      <div>
        <Cluster keys="↑←↓→" />
        <Cluster keys="WASD" />
        <p>
          <b>Fly</b> with either hand
        </p>
      </div>
      <div>
        <kbd class="wide">Space</kbd>
        <p>
          <b>Fire</b> for as long as you hold it
        </p>
      </div>
      <div>
        <kbd class="combo">×3</kbd>
        <p>
          <b>Chain kills</b> unhurt to triple your points
        </p>
      </div>
      <p class="touch-only">Flying needs a keyboard.</p>
    </section>
  );
}
