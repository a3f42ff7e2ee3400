// Days of the player's own calendar, as YYYY-MM-DD.

import { useEffect, useState } from "../core/html.js";

const CHECK_MS = 30_000;
const iso = (year, month, day) => new Date(Date.UTC(year, month, day)).toISOString().slice(0, 10);

export function today() {
  const now = new Date();
  return iso(now.getFullYear(), now.getMonth(), now.getDate());
}

export function daysBefore(date, days) {
  const [year, month, day] = date.split("-").map(Number);
  return iso(year, month - 1, day - days);
}

export const isDay = (text) => /^\d{4}-\d\d-\d\d$/.test(text) && daysBefore(text, 0) === text;

/** Today, even in a tab that was left open overnight. */
export function useToday() {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const check = () => setDay(today());
    const timer = setInterval(check, CHECK_MS);
    document.addEventListener("visibilitychange", check);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, []);
  return day;
}

/** "Today", "Yesterday" or "Fri 1 Jan". */
export function nameOf(date) {
  if (date === today()) return "Today";
  if (date === daysBefore(today(), 1)) return "Yesterday";
  const year = date.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  return new Date(date).toLocaleDateString("en-GB", { weekday: "short", day: "numeric", month: "short", year, timeZone: "UTC" });
}

export const titleOf = (date) => (date >= daysBefore(today(), 1) ? `${nameOf(date)}’s puzzle` : nameOf(date));
