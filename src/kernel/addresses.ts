/** For messages and logs. */
export function withoutSecrets(address: string): string {
  return address.replace(/\/\/[^/]*@/g, '//').replace(/\?.*/, '');
}
