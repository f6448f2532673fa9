/** Removes the credentials and the query, for messages and logs. */
export function redactUrl(address: string): string {
  return address.replace(/\/\/[^/]*@/g, '//').replace(/\?.*/, '');
}
