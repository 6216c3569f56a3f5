import typings from "../../../../bot-api/index.ts?typings";
import { exposeToPage } from "../../../lib/browser/worker-rpc.ts";
import { createLanguageService } from "./language-service.ts";

exposeToPage(createLanguageService(typings));
