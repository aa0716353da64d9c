import { ON_DEMAND_CATALOG } from '../catalog/on-demand.ts';
import { openMainPage } from './main-page.ts';
import './page.css';

openMainPage(ON_DEMAND_CATALOG);
