// What the shooter puts behind its menus, and on its home page.
import { Avatar } from '../../../kit/web/index.ts';

export function Backdrop() {
  return (
    <>
      <div class="stars" />
      <div class="planet" />
    </>
  );
}

export function Tagline() {
  return (
    <>
      <p>
        Four pilots. One link. <b>Hold the line together.</b>
      </p>
      <div class="formation">
        {[1, 2, 3, 4].map((seat) => (
          <Avatar key={seat} skin={seat} seat={seat} />
        ))}
      </div>
    </>
  );
}
