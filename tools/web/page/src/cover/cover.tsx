// The place for exact-cover problems and tilings.

import type { JSX } from "preact";
import { DropZone } from "../common/files";
import { Answers } from "./answers";
import "./cover.css";
import { Editor } from "./editor";
import { open } from "./session";

export function Cover(): JSX.Element {
  return (
    <DropZone class="cover" onFile={open}>
      <Editor />
      <Answers />
    </DropZone>
  );
}
