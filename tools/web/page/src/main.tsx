import { type JSX, render } from "preact";
import "./style.css";
import { Collection } from "./collection/collection";
import { Cover } from "./cover/cover";
import { place, PLACES } from "./place";
import { Puzzle } from "./puzzle/puzzle";

const VIEWS = { puzzle: Puzzle, collection: Collection, cover: Cover };

// All three stay mounted, so that none loses its work while another is shown.
function App(): JSX.Element {
  return (
    <>
      <header class="masthead">
        <h1>Gavotte</h1>
        <nav aria-label="Places">
          {Object.entries(PLACES).map(([name, title]) => (
            <a key={name} href={`#${name}`} aria-current={place.value === name ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
        <p class="muted">Runs on your device. Nothing is sent anywhere.</p>
      </header>
      <main>
        {Object.entries(VIEWS).map(([name, View]) => (
          <div key={name} id={`${name}-place`} hidden={place.value !== name}>
            <View />
          </div>
        ))}
      </main>
    </>
  );
}

render(<App />, document.body);
