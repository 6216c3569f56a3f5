export { CompetitionRoute } from "./CompetitionRoute.tsx";
