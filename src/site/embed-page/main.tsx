import { ON_DEMAND_CATALOG } from '../../catalog/on-demand.ts';
import { openPage } from '../shell/open.tsx';
import { EmbedPage } from './EmbedPage.tsx';

openPage(<EmbedPage />, ON_DEMAND_CATALOG);
