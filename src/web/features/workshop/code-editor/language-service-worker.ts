import typings from "virtual:api-typings";
import { exposeToPage } from "../../../lib/browser/worker-rpc.ts";
import { createLanguageService } from "./language-service.ts";

exposeToPage(createLanguageService(typings));
