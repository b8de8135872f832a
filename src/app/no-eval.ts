import { config } from "zod";

// The schema library would try to make code from text, which the page's security policy forbids.
config({ jitless: true });
