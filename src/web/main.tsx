import { startPage } from '../kit/web/index.ts';
import { shooterPage } from '../shooter/web/page.tsx';

const root = document.getElementById('app');
if (root) startPage(shooterPage, root);
