export { clickOutside, dismiss, drag, repeatUntil, scroll, scrollTo, scrollUntil, selectHidden, setAllChecked, slide, typeInto, upload, when } from './actions';
export { BaseAPI, type RequestOptions } from './BaseAPI';
export { BaseApp } from './BaseApp';
export { BasePage } from './BasePage';
export { anyNamed, errorOf, tooltipOf, withOwnText, withTooltip } from './locators';
export { expect } from './matchers';
export { address, named, phrase } from './text';
export { env, file, Variables } from './values';
export { read, settle } from './watch';
