import { WHOLE_CATALOG } from '../../catalog/whole.ts';
import { openPage } from '../shell/open.tsx';
import { openChecker } from './check/checker.ts';
import { openDesk } from './desk.ts';
import { Editor } from './Editor.tsx';

openPage(<Editor desk={openDesk()} checker={openChecker()} />, WHOLE_CATALOG);
