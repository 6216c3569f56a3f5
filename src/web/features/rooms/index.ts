export { RoomRoute } from "./RoomRoute.tsx";
