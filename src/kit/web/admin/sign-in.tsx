import { useState } from 'preact/hooks';
import { Field, Form } from './controls.tsx';
import { signIn } from './session.ts';

/** No field has a name, so not even a form that a browser sent by itself would hold the secret. */
export function SignIn() {
  const [typed, setTyped] = useState('');
  return (
    <Form verb="Sign in" work={() => signIn(typed)}>
      {/* A password manager files the secret under this. */}
      <input hidden readOnly autocomplete="username" value="admin" />
      <Field
        label="Admin secret"
        type="password"
        autocomplete="current-password"
        hint="The server’s ADMIN_SECRET. This tab keeps it until you sign out or close it."
        value={typed}
        onChange={setTyped}
      />
    </Form>
  );
}
