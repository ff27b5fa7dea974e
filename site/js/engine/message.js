/** @import {Action} from "./actions.js" */
/** @import {Message} from "./bridge.js" */

/**
 * Makes a message for Go. The type checker refuses an action that Go does not know.
 * @param {Action} action
 * @param {string} [arg]
 * @param {Record<string, string>} [fields]
 * @returns {Message}
 */
export const message = (action, arg = "", fields = {}) => ({ action, arg, fields });
