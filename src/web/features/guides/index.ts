export { CompetitorGuide } from "./CompetitorGuide.tsx";
export { TeacherGuide } from "./TeacherGuide.tsx";
