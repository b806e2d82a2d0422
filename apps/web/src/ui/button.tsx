import type { LucideIcon } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from 'react-aria-components/Button';
import { classNames } from './class-names.ts';
import { Spinner } from './spinner.tsx';
import { useFirstPress } from './use-first-press.ts';
import styles from './button.module.css';

interface Look {
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  icon?: LucideIcon;
  className?: string;
  children: ReactNode;
}

type Behaviour = Omit<AriaButtonProps, 'children' | 'className'>;

export function Button({
  variant = 'secondary',
  icon: Icon,
  className,
  children,
  isPending,
  onPress,
  ...props
}: Look & Behaviour): ReactNode {
  const once = useFirstPress();
  // React Aria's own pending state announces the button by id, which dangles once success removes the button.
  return (
    <AriaButton
      {...props}
      aria-disabled={isPending}
      onPress={(event) => {
        if (isPending === undefined) onPress?.(event);
        else if (!isPending) once(() => onPress?.(event));
      }}
      className={classNames(styles.button, styles[variant], className)}
    >
      {isPending ? <Spinner /> : Icon && <Icon aria-hidden />}
      <span aria-live={isPending === undefined ? undefined : 'polite'}>{children}</span>
    </AriaButton>
  );
}

export function ButtonLink({
  variant = 'secondary',
  icon: Icon,
  className,
  children,
  ...link
}: Look & { href: string; prefetch?: false; onNavigate?: () => void }): ReactNode {
  return (
    <Link {...link} className={classNames(styles.button, styles[variant], className)}>
      {Icon && <Icon aria-hidden />}
      {children}
    </Link>
  );
}

interface IconButtonProps extends Behaviour {
  icon: LucideIcon;
  label: string;
  className?: string;
}

/** Takes its colour from the text around it. */
export function IconButton({ icon: Icon, label, className, ...props }: IconButtonProps): ReactNode {
  return (
    <AriaButton {...props} aria-label={label} className={classNames(styles.button, styles.icon, className)}>
      <span title={label}>
        <Icon aria-hidden />
      </span>
    </AriaButton>
  );
}
